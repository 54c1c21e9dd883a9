// A kernel with structs, slices and loops. docs/front-ends.md explains the commands.
// RUN: %deps/zig/bin/zig build-obj %s -target nvptx64-cuda -O ReleaseSafe -fstrip \
// RUN:   -fno-emit-bin -femit-llvm-ir=%t.ptx.ll --cache-dir %t.cache --global-cache-dir %t.cache
// RUN: opt -mtriple=spirv64 -S %t.ptx.ll -o %t.ll
// RUN: llc -filetype=obj -spirv-verify %t.ll -o %t.spv
// RUN: %python %utils/run_kernel.py %s --modules %t.spv
//
// Work-item i sums particles i to 5, of which number 2 is dead. Particle n has the mass n + 1 and
// the velocity (n + 9, -n - 9).
// LAUNCH: 1 2
// EXPECT: 18 226 -226 6
// EXPECT: 17 217 -217 6
const std = @import("std");

// The default handler formats its message through function pointers.
pub const panic = std.debug.no_panic;

// OpenCL's get_global_id(uint).
extern fn _Z13get_global_idj(dimension: u32) usize;

const Particle = struct { mass: u32, velocity: [2]i16, alive: bool };

const Totals = struct {
    mass: u32 = 0,
    momentum: [2]i64 = .{ 0, 0 },
    heaviest: ?u32 = null,
};

noinline fn sum(particles: []const Particle) Totals {
    var totals = Totals{};
    for (particles) |particle| {
        if (!particle.alive) continue;
        totals.mass += particle.mass;
        totals.heaviest = @max(totals.heaviest orelse 0, particle.mass);
        for (&totals.momentum, particle.velocity) |*momentum, speed|
            momentum.* += @as(i64, particle.mass) * speed;
    }
    return totals;
}

noinline fn load(particles: []Particle, words: []addrspace(.global) const i32) void {
    for (particles, 0..) |*particle, n| {
        const speed: i16 = @intCast(words[particles.len + n]);
        particle.* = .{
            .mass = @intCast(words[n]),
            .velocity = .{ speed, -speed },
            .alive = words[n] != 3,
        };
    }
}

export fn @"test"(
    out: [*]addrspace(.global) [4]i32,
    in: [*]addrspace(.global) const i32,
) callconv(.kernel) void {
    var particles: [8]Particle = undefined;
    load(particles[0..@intCast(in[7])], in[0..16]);

    const id = _Z13get_global_idj(0);
    const totals = sum(particles[id..@intCast(in[5])]);
    out[id] = .{
        @intCast(totals.mass),
        @intCast(totals.momentum[0]),
        @intCast(totals.momentum[1]),
        @intCast(totals.heaviest orelse 0),
    };
}

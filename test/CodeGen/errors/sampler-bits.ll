; RUN: %refuse
; ERROR: llc: error: {{.*}}in function 'f': a sampler has no valid addressing mode

declare target("spirv.Sampler") @__translate_sampler_initializer(i32)

define target("spirv.Sampler") @f() {
  %sampler = call target("spirv.Sampler") @__translate_sampler_initializer(i32 255)
  ret target("spirv.Sampler") %sampler
}

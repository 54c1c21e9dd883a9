#!/usr/bin/env bash
# Installs what is missing, builds the tools into build/bin, and compiles an example with them.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=utils/setup/common.sh
source "$root/utils/setup/common.sh"
build=$root/build

"$root/utils/setup/toolchain.sh" "$build"

step "Compiling test/Examples/saxpy.cl"
"$build/bin/clang" -target spirv64 -c "$root/test/Examples/saxpy.cl" -o "$build/saxpy.spv"
"$build/deps/tools/bin/spirv-val" "$build/saxpy.spv"
step "Done: build/saxpy.spv is valid SPIR-V, and clang, llc and opt are in build/bin"

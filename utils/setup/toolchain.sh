#!/usr/bin/env bash
# Installs what the build needs, configures it if that is not done, and builds.
# Usage: toolchain.sh BUILD-FOLDER
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=utils/setup/common.sh
source "$here/common.sh"
build=${1:?usage: toolchain.sh BUILD-FOLDER}

# Say that there is no conda tool before, not after, the long download.
[[ -f $build/deps/tools/.specs ]] || find_conda >/dev/null

apt_install ca-certificates ccache clang-22 cmake dpkg-dev file libclang-22-dev libpolly-22-dev \
  libzstd-dev lld-22 llvm-22-dev llvm-22-tools ninja-build python3 time zlib1g-dev
# For CUDA and HIP programs.
apt_install g++ libcu++-dev libcub-dev libomp5 libthrust-dev ocl-icd-libopencl1 opencl-c-headers
conda_env "$build/deps/tools" spirv-tools=2026.2 spirv-headers=1.4.350.0
"$here/llvm_source.sh" "$build/deps" "$build/deps/hlsl" clang/lib/Headers/{hlsl.h,hlsl}

if [[ ! -f $build/build.ninja ]]; then
  step "Configuring"
  cmake -G Ninja -S "$here/../.." -B "$build" -DSPIRV_DEPS_DIR="$build/deps"
fi
step "Building"
cmake --build "$build"

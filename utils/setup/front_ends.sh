#!/usr/bin/env bash
# Installs the front ends and the suites that utils/check_front_ends.py tries.
# Usage: front_ends.sh FOLDER sycl|mlir|rust|llvm|shaders|hlsl|translator...
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=utils/setup/common.sh
source "$here/common.sh"
# shellcheck source=utils/setup/private_apt.sh
source "$here/private_apt.sh"

mkdir -p "${1:?usage: front_ends.sh FOLDER PART...}"
folder=$(cd "$1" && pwd)
shift
scratch=$(mktemp -d "$folder/scratch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# unpack_tests NAME PACKAGE PATH: makes NAME of the folder PATH in a source package of Debian 13.
unpack_tests() {
  local name=$1 package=$2 path=$3
  [[ ! -d $folder/$name ]] || return 0
  step "Downloading the tests of $package into $folder/$name"
  apt_install xz-utils
  private_apt_init "$scratch/apt" deb-src trixie
  (cd "$scratch" && private_apt_get "$scratch/apt" source --download-only "$package")
  mkdir "$scratch/$name"
  tar -xf "$scratch/$package"_*.orig.tar.?z -C "$scratch/$name" --no-same-owner \
    --strip-components=1 --wildcards --no-wildcards-match-slash "*/$path"
  mv "$scratch/$name/$path" "$folder/$name"
}

for part in "$@"; do
  case $part in
  sycl)
    apt_install g++
    conda_env "$folder/dpcpp" dpcpp_impl_linux-64=2025.3 intel-sycl-rt=2025.3
    ;;
  mlir) apt_install mlir-22-tools ;;
  rust) conda_env "$folder/rust" rust=1.95 rust-src=1.95 ;;
  llvm | shaders) unpack_tests llvm-tests llvm-toolchain-22 llvm/test/CodeGen/SPIRV ;;
  hlsl) unpack_tests hlsl-tests llvm-toolchain-22 clang/test/CodeGenHLSL ;;
  translator)
    apt_install llvm-19
    unpack_tests translator-tests spirv-llvm-translator-19 test
    ;;
  *) die "unknown part '$part'" ;;
  esac
done

#!/usr/bin/env bash
# Installs OpenCL and Vulkan drivers, and others' programs to run on them; see docs/drivers.md.
# Usage: drivers.sh DEPS-FOLDER
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=utils/setup/common.sh
source "$here/common.sh"
# shellcheck source=utils/setup/private_apt.sh
source "$here/private_apt.sh"

mkdir -p "${1:?usage: drivers.sh DEPS-FOLDER}"
deps=$(cd "$1" && pwd)
scratch=$(mktemp -d "$deps/scratch.XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# download PKG...: puts these packages of the system's release into the scratch folder.
download() {
  private_apt_init "$scratch/apt" deb "$(debian_codename)"
  (cd "$scratch" && private_apt_get "$scratch/apt" download "$@")
}

# Debian 12's Mesa does not take SPIR-V, so this is Debian 13's, with every library that it needs.
install_rusticl() {
  step "Installing Mesa's rusticl into $deps/rusticl"
  private_apt_init "$scratch/apt" deb trixie
  private_apt_get "$scratch/apt" install --download-only --no-install-recommends mesa-opencl-icd
  for package in "$scratch"/apt/archives/*.deb; do
    dpkg-deb --extract "$package" "$scratch/rusticl"
  done
  # Its Clang looks for its own headers in usr/lib/lib when it is not installed in /usr.
  ln -s . "$scratch/rusticl/usr/lib/lib"
  mv "$scratch/rusticl" "$deps/rusticl"
}

# The whole package unpacks to 2 GB, nearly all of it for OpenGL. The tester links to EGL.
install_piglit() {
  step "Installing piglit's OpenCL tests into $deps/piglit"
  download piglit libegl1 libglvnd0
  mkdir -p "$scratch/piglit/lib"
  dpkg-deb --fsys-tarfile "$scratch"/piglit_*.deb |
    tar -x -C "$scratch/piglit" --strip-components=5 --wildcards \
      '*/bin/cl-program-tester' '*/lib/libpiglitutil.so*' '*/lib/libpiglitutil_cl.so*' \
      '*/tests/cl/program/execute' '*/generated_tests/cl'
  for package in "$scratch"/lib{egl1,glvnd0}_*.deb; do
    dpkg-deb --fsys-tarfile "$package" |
      tar -x -C "$scratch/piglit/lib" --strip-components=4 --wildcards '*.so*'
  done
  mv "$scratch/piglit" "$deps/piglit"
}

install_darktable_kernels() {
  step "Installing darktable's kernels into $deps/darktable"
  download darktable
  dpkg-deb --extract "$scratch"/darktable_*.deb "$scratch/darktable"
  mv "$scratch/darktable/usr/share/darktable/kernels" "$deps/darktable"
}

install_random123() {
  step "Installing Random123 into $deps/random123"
  download librandom123-dev librandom123-doc
  for package in "$scratch"/librandom123-*.deb; do
    dpkg-deb --extract "$package" "$scratch/random123"
  done
  local programs=$scratch/random123/usr/share/doc/librandom123-dev
  gunzip --recursive "$programs"
  mv "$scratch/random123/usr/include" "$programs"
  mv "$programs" "$deps/random123"
}

build_preloads() {
  local source library
  mkdir -p "$deps/preload"
  for source in "$here"/../preload/*.c; do
    library=$deps/preload/$(basename "$source" .c).so
    if [[ $source -nt $library ]]; then
      clang-22 -shared -fPIC -Wall -Werror -idirafter "$deps/pocl/include" "$source" -o "$library"
    fi
  done
}

# build_host FILE FLAG...: a program on Vulkan. It is built again when a host's sources change.
build_host() {
  local file=$1 digest
  shift
  digest=$(find "$here/../vulkan" "$here/../shaders" -type f | sort | xargs -d '\n' cat | sha256sum)
  [[ -f $file.digest && $(<"$file.digest") == "$digest" ]] && return 0
  step "Building $file"
  clang++-22 -std=c++20 -Wall -Werror "$@" \
    -idirafter "$deps/vulkan/include" -idirafter "$deps/pocl/include" -o "$scratch/host" \
    -Wl,-rpath,"$deps/vulkan/lib" -L "$deps/vulkan/lib" -lvulkan
  mv "$scratch/host" "$file"
  echo "$digest" >"$file.digest"
}

# The host in utils/vulkan, as an OpenCL driver, and the one for shaders of HLSL.
build_vulkan_hosts() {
  build_host "$deps/vulkan/lib/libvulkan-host.so" -shared -fPIC -fvisibility=hidden \
    "$here"/../vulkan/{,OpenCL/}*.cpp -Wl,-Bsymbolic -lSPIRV-Tools
  build_host "$deps/vulkan/bin/shader-host" "$here"/../shaders/*.cpp \
    "$here"/../vulkan/{Device,Features,Resources}.cpp
}

# Debian 12's Python version, so that one type check covers the scripts that run on either.
conda_env "$deps/pocl" pocl-cpu=7.1 python=3.11 pyopencl numpy
conda_env "$deps/intel" intel-opencl-rt
conda_env "$deps/vulkan" mesa-lavapipe=26.2 vulkan-validation-layers=1.4 libvulkan-loader \
  libvulkan-headers spirv-tools spirv-headers
conda_env "$deps/glslang" glslang
[[ -d $deps/rusticl ]] || install_rusticl
[[ -d $deps/piglit ]] || install_piglit
[[ -d $deps/darktable ]] || install_darktable_kernels
[[ -d $deps/random123 ]] || install_random123
build_preloads
build_vulkan_hosts

#!/usr/bin/env bash
# Runs the named linters, or all of them, on our code. Run utils/test.sh once before.
# Usage: lint.sh [--list | LINTER...]
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=utils/setup/common.sh
source "$root/utils/setup/common.sh"
build=$root/build
linters=(clang-format clang-tidy ruff mypy shellcheck)
bin=$build/deps/linters/bin

# with_files PATTERN... -- XARGS-ARGUMENT...: runs a command on our files that match.
with_files() {
  local patterns=()
  while [[ $1 != -- ]]; do
    patterns+=("$1")
    shift
  done
  shift
  git ls-files -z --cached --others --exclude-standard -- "${patterns[@]}" | xargs -0 "$@"
}

lint() {
  case $1 in
  clang-format)
    with_files '*.c' '*.cpp' '*.h' ':!test' -- clang-format-22 --dry-run --Werror
    ;;
  clang-tidy)
    cmake --build "$build" || return # For the generated headers.
    # LLVM's own build lacks our precompiled header, which would hide a missing #include.
    mkdir -p "$build/tidy"
    sed -E 's/-Xclang -include(-pch)? -Xclang [^ ]+//g' "$build/compile_commands.json" \
      >"$build/tidy/compile_commands.json"
    with_files '*.cpp' ':!test' ':!utils/shaders' ':!utils/vulkan' -- -n 1 -P "$(nproc)" \
      clang-tidy-22 --quiet -p "$build/tidy" || return
    with_files 'utils/shaders/*.cpp' 'utils/vulkan/*.cpp' -- -I {} -P "$(nproc)" \
      clang-tidy-22 --quiet {} -- -std=c++20 \
      -idirafter "$build/deps/vulkan/include" -idirafter "$build/deps/pocl/include"
    ;;
  ruff)
    "$bin/ruff" check --quiet && "$bin/ruff" format --quiet --diff
    ;;
  mypy)
    # PoCL's environment has the packages that our scripts import.
    with_files '*.py' ':!test' -- \
      "$bin/mypy" --python-executable "$build/deps/pocl/bin/python"
    ;;
  shellcheck)
    with_files '*.sh' .ci/run -- "$bin/shellcheck" --external-sources
    ;;
  *) die "no linter '$1'; there are: ${linters[*]}" ;;
  esac
}

if [[ ${1:-} == --list ]]; then
  printf '%s\n' "${linters[@]}"
  exit
fi
(($#)) || set -- "${linters[@]}"

cd "$root"
apt_install clang-format-22 clang-tidy-22 git
conda_env "$build/deps/linters" python=3.11 mypy=2.3 ruff=0.16 shellcheck=0.11

failed=()
for linter in "$@"; do
  step "Running $linter"
  lint "$linter" || failed+=("$linter")
done
((${#failed[@]} == 0)) || die "findings from: ${failed[*]}"

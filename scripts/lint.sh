#!/usr/bin/env bash
# usage: lint.sh check|format JOBS [FILES]. Run it through ./dev, which installs the tools.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
mode=$1
jobs=$2
shift 2
chosen=("$@")

# files PATTERN [EXCEPT]: the project's files, or the chosen ones, whose names match.
files() {
    git ls-files --cached --others --exclude-standard -- "${chosen[@]}" | sort -u |
        { grep -E "$1" | grep -Ev "${2:-^$}" || true; } |
        while read -r file; do [[ ! -f $file ]] || echo "$file"; done
}

if [[ $mode == format ]]; then
    files '\.(c|cpp|hpp)$' | xargs -r "$(llvm_tool clang-format)" -i
    exit
fi

files '\.(c|cpp|hpp)$' | xargs -r "$(llvm_tool clang-format)" --dry-run --Werror
files '\.(sh|bash)$|^dev$|^\.ci/run$' | xargs -r shellcheck --external-sources
files '\.py$' | xargs -r flake8
files '\.py$' '^(tests|examples)/' | xargs -r mypy
files '\.cpp$' |
    xargs -r -n 1 -P "$jobs" "$(llvm_tool clang-tidy)" -p build/lint --quiet \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-ignored-optimization-argument 2>&1 |
    { grep -Ev '^[0-9]+ warnings? generated' || true; }
echo "lint: clean"

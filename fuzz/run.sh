#!/usr/bin/env bash
# usage: run.sh BUILD SECONDS. Findings and the corpus are kept in BUILD.
set -euo pipefail

here=$(dirname "${BASH_SOURCE[0]}")
corpus=$1/corpus
mkdir -p "$corpus"
seeds=(
    '2 1\n2 60\n30 98\n65 25\n' 'My board\n\n#;To;From;Kind\n1;14,0;4;ladder\n2;"6";16;snake\n'
    '4,14\n16,6\n' '\xff\xfe0\0 \0000\0' 'board = [[-1,-1],[-1,3]]' '1\n1,1\n2,9\n8,3\n'
    '1\n1\n2 9\n1\n8 3\n' '1\n2\n2 9 8 3\n' '1\n2 1 2\n4 99\n3\n4\n' '2\n5\n10\n'
    'values = [1, 2, 3]\ntouches = [[1, 2], [2, 3]]\n'
    'name = "a"\nsize = 30\ndie = "1:0.5,2:1"\nchain = true\nenter_on = [1]\nladders = [[4, 14]]\n'
)
for seed in "${!seeds[@]}"; do
    for reader in {a..p}; do
        printf '%s%b' "$reader" "${seeds[seed]}" >"$corpus/seed-$seed-$reader"
    done
done
exec "$1/fuzz/fuzz_readers" "$corpus" -dict="$here/words.dict" -artifact_prefix="$1/" \
    -max_total_time="$2" -max_len=1024 -timeout=10 -print_final_stats=1

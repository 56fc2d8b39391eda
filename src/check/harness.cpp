#include "check/harness.hpp"

namespace dicepath::check::harness {
namespace {

std::string calling(std::string_view method, std::string program) {
    constexpr std::string_view placeholder = "METHOD";
    return program.replace(program.find(placeholder), placeholder.size(), method);
}

}  // namespace

std::string cpp(std::string_view method) {
    return calling(method, R"(
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
namespace dicepath_posix {
extern "C" int dup(int) noexcept;
extern "C" int dup2(int, int) noexcept;
}
using namespace std;

static const int dicepath_output = [] {
    const int saved = dicepath_posix::dup(1);
    dicepath_posix::dup2(2, 1);
    return saved;
}();

static vector<vector<int>> dicepath_read() {
    vector<int> cells;
    for (int letter = getchar(); letter != EOF; letter = getchar()) {
        int cell = 0;
        if ((letter == '-' || isdigit(letter)) && ungetc(letter, stdin) && scanf("%d", &cell) == 1) {
            cells.push_back(cell);
        }
    }
    const auto side = static_cast<size_t>(lround(sqrt(cells.size())));
    vector<vector<int>> grid(side);
    for (size_t row = 0; row < side; ++row) {
        grid[row].assign(cells.begin() + row * side, cells.begin() + (row + 1) * side);
    }
    return grid;
}

static int dicepath_solve(vector<vector<int>>& grid);

int main() {
    auto grid = dicepath_read();
    dprintf(dicepath_output, "%d\n", dicepath_solve(grid));
}

#define main dicepath_unused_main
#include DICEPATH_SOURCE
#undef int

static int dicepath_solve(vector<vector<int>>& grid) {
    return (new Solution())->METHOD(grid);
}
)");
}

std::string python(std::string_view method) {
    return calling(method, R"(
import sys
names = {"__name__": "solution"}
exec("""
from typing import *
from collections import *
from functools import *
from itertools import *
from heapq import *
from bisect import *
from math import *
from operator import *
from copy import *
from sys import maxsize, setrecursionlimit
from builtins import *
import bisect, collections, copy, functools, heapq, itertools, math, operator, sys
""", names)
sys.modules["solution"] = sys.modules["__main__"]
sys.setrecursionlimit(100000)
text = "".join(c if c in "-0123456789" else " " for c in sys.stdin.read())
cells = [int(word) for word in text.split()]
side = round(len(cells) ** 0.5)
grid = [cells[row * side:(row + 1) * side] for row in range(side)]
output, sys.stdout = sys.stdout, sys.stderr
with open(sys.argv[1], "rb") as source:
    exec(compile(source.read(), sys.argv[1], "exec"), names)
print(names["Solution"]().METHOD(grid), file=output)
)");
}

std::string javascript(std::string_view method) {
    return calling(method, R"(
;{
    const text = require("fs").readFileSync(0, "utf8");
    const grid = JSON.parse(text.slice(text.indexOf("[")));
    console.log = console.error;
    process.stdout.write(METHOD(grid) + "\n");
}
)");
}

std::string java(std::string_view method) {
    return calling(method, R"(
class DicepathMain {
    public static void main(String[] arguments) throws Exception {
        java.io.BufferedReader reader =
            new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        java.util.ArrayList<Integer> cells = new java.util.ArrayList<>();
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            java.util.StringTokenizer words = new java.util.StringTokenizer(line, "board=[], \t");
            while (words.hasMoreTokens()) {
                cells.add(Integer.valueOf(words.nextToken()));
            }
        }
        int side = (int) Math.round(Math.sqrt(cells.size()));
        int[][] grid = new int[side][side];
        for (int cell = 0; cell < side * side; ++cell) {
            grid[cell / side][cell % side] = cells.get(cell);
        }
        java.io.PrintStream output = System.out;
        System.setOut(System.err);
        output.println(new Solution().METHOD(grid));
    }
}
)");
}

}  // namespace dicepath::check::harness

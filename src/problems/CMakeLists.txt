target_sources(dicepath_judges PRIVATE
  judge.cpp
  judges/abc053_c.cpp
  judges/boj_16928.cpp
  judges/gfg.cpp
  judges/gym_101502d.cpp
  judges/hackerrank.cpp
  judges/leetcode_909.cpp
  judges/lightoj_1151.cpp
  judges/uva_11459.cpp
  layouts.cpp
  problem.cpp
  validate.cpp
)

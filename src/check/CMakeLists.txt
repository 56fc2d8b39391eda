target_sources(dicepath_judges PRIVATE
  check.cpp
  child.cpp
  diagnosis.cpp
  examiner.cpp
  harness.cpp
  interrupts.cpp
  output.cpp
  process.cpp
  process_table.cpp
  sanitizer.cpp
  scratch.cpp
  shrinker.cpp
  solution.cpp
  source_text.cpp
  test_set.cpp
  trial.cpp
)

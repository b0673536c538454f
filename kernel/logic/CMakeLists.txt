gridwright_module(logic
  als.cpp bindings.cpp chains.cpp clues.cpp digit_sets.cpp filter.cpp fish.cpp implications.cpp
  intersections.cpp ladder.cpp links.cpp listing.cpp model.cpp paths.cpp regions.cpp sharing.cpp
  singles.cpp subsets.cpp totals.cpp trials.cpp uniqueness.cpp wings.cpp)

# The finders are small and share their headers, so they compile several times faster as one.
set_target_properties(logic PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(bindings.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

gridwright_module(search
  automaton.cpp bindings.cpp cage.cpp clauses.cpp compile.cpp connected.cpp distinct.cpp
  learning.cpp linear.cpp pointing.cpp problem.cpp propagation.cpp solver.cpp)
# A fused multiply-add rounds differently, and a seed must give the same search everywhere.
if(NOT MSVC)
  target_compile_options(search PRIVATE -ffp-contract=off)
endif()

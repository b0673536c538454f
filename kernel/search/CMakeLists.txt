gridwright_module(search
  automaton.cpp bindings.cpp cage.cpp clauses.cpp cliques.cpp combinations.cpp connected.cpp distinct.cpp
  engine.cpp extremes.cpp innies.cpp learning.cpp linear.cpp network.cpp peers.cpp plan.cpp pointing.cpp
  problem.cpp propagation.cpp solver.cpp
  lanes/avx2.cpp lanes/explorer.cpp lanes/portable.cpp lanes/program.cpp)
# A fused multiply-add rounds differently, and a seed must give the same search everywhere.
if(NOT MSVC)
  target_compile_options(search PRIVATE -ffp-contract=off)
endif()

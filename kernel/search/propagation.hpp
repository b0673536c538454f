// Runs every constraint until none has more to say.
//
// Peers, pairs and clauses cost a few instructions, so they act on each change at once. The
// propagators wait in queues by cost, and so see many changes in one run.
#pragma once

#include <array>
#include <vector>

#include "common/stop.hpp"
#include "search/clauses.hpp"
#include "search/network.hpp"

namespace gridwright::search {

class Propagation {
 public:
  Propagation(const Network& network, State& state, Clauses& clauses, StopToken& stop);

  // The first run, which takes nothing as already done. Both are false on a conflict or a stop.
  bool start();
  bool run();

 private:
  struct Queue {
    std::vector<int> ring;
    std::size_t head = 0, tail = 0;
  };

  bool spread(Var var);
  void wake(int propagator);
  int next();

  const Network& network_;
  State& state_;
  Clauses& clauses_;
  StopToken& stop_;
  std::array<Queue, kCosts> queues_;
  std::size_t wrap_;
  std::vector<int> waiting_;
  std::vector<Var> hits_;
};

}  // namespace gridwright::search

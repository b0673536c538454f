// The one way to end any of the kernel's work early.
#pragma once

#include <chrono>
#include <limits>

namespace gridwright {

// Serves one call on one thread. It stops after so many seconds, or once `poll` returns true.
// Work that sees this returns what it has, and nothing is thrown.
class StopToken {
 public:
  using Poll = bool (*)(void* context);

  explicit StopToken(double seconds = std::numeric_limits<double>::infinity(), Poll poll = nullptr,
                     void* context = nullptr)
      : seconds_(seconds), poll_(poll), context_(context), stopped_(seconds <= 0) {}

  // Cheap enough for inner loops, since few calls read the clock. Once true, it stays true.
  bool stopped() { return ++calls_ % kCallsBetweenChecks == 0 ? check() : stopped_; }

  // Reads the clock now, for a loop whose every turn is slow.
  bool check() {
    if (stopped_) return true;
    const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
    if (elapsed >= seconds_) return stopped_ = true;
    if (!poll_ || elapsed < next_poll_) return false;
    next_poll_ = elapsed + kSecondsBetweenPolls;
    return stopped_ = poll_(context_);
  }

  // Whether any work was told to stop, and so may have been cut short.
  bool has_stopped() const { return stopped_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr unsigned kCallsBetweenChecks = 32;
  // Python's poll takes the interpreter's lock, for which a busy thread makes it wait 5 ms.
  static constexpr double kSecondsBetweenPolls = 0.08;

  Clock::time_point start_ = Clock::now();
  double seconds_;
  double next_poll_ = kSecondsBetweenPolls;
  Poll poll_;
  void* context_;
  unsigned calls_ = 0;
  bool stopped_;
};

}  // namespace gridwright

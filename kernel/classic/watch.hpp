#pragma once

#include <chrono>
#include <functional>
#include <utility>

namespace gridwright::classic {

// Tells a search when to give up: after so many seconds, or when `interrupted` says so.
class Watch {
 public:
  Watch(double seconds, std::function<bool()> interrupted)
      : seconds_(seconds), interrupted_(std::move(interrupted)) {}

  // Called once a sweep.
  bool over() {
    if (++sweeps_ % kSweepsBetweenLooks == 0 && !rang_) look();
    return rang_;
  }

  bool rang() const { return rang_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr unsigned kSweepsBetweenLooks = 256;
  // Asking takes the interpreter's lock, for which a busy thread makes us wait 5 ms.
  static constexpr double kSecondsBetweenAsks = 0.04;

  void look() {
    const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
    rang_ = elapsed >= seconds_;
    if (!rang_ && elapsed >= asked_ + kSecondsBetweenAsks) {
      asked_ = elapsed;
      rang_ = interrupted_();
    }
  }

  Clock::time_point start_ = Clock::now();
  double seconds_;
  double asked_ = 0;
  std::function<bool()> interrupted_;
  unsigned sweeps_ = 0;
  bool rang_ = false;
};

}  // namespace gridwright::classic

#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace softblit::detail {

/// Threads that help their caller through a numbered set of jobs. They start when first wanted.
class Workers {
 public:
  /// `worker` is 0 for the caller, and otherwise from 1 up to the number of helpers.
  using Task = std::function<void(std::size_t worker, std::size_t job)>;

  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Runs `task` once for each job. The caller starts at once and never waits for a helper to wake.
  /// If a task throws, the rest are dropped, and this throws once the others have stopped.
  void run(std::size_t helpers, std::size_t jobs, const Task& task);

 private:
  void help(std::size_t worker);
  void take_jobs(std::size_t worker);

  std::mutex mutex_;
  std::condition_variable wake_;
  /// Not busy_.wait(): where it has no futex, as on Windows, GCC 12's library loses wake-ups.
  std::condition_variable idle_;
  /// These are set while no helper is busy.
  const Task* task_ = nullptr;
  std::size_t jobs_ = 0;
  std::size_t helpers_ = 0;
  std::uint64_t runs_ = 0;
  bool stopping_ = false;
  std::exception_ptr failure_;

  std::atomic<std::size_t> next_job_ = 0;
  std::atomic<int> busy_ = 0;
  std::vector<std::thread> threads_;
};

}  // namespace softblit::detail

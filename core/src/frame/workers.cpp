#include "frame/workers.hpp"

#include <utility>

namespace softblit::detail {

Workers::~Workers() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) {
    thread.join();
  }
}

void Workers::run(std::size_t helpers, std::size_t jobs, const Task& task) {
  while (threads_.size() < helpers) {
    threads_.emplace_back(&Workers::help, this, threads_.size() + 1);
  }
  std::unique_lock lock(mutex_);
  task_ = &task;
  jobs_ = jobs;
  helpers_ = helpers;
  next_job_ = 0;
  ++runs_;
  lock.unlock();
  if (helpers > 0) {
    wake_.notify_all();
  }

  take_jobs(0);

  lock.lock();
  helpers_ = 0;
  lock.unlock();
  // Each helper has one job left at most, which mostly ends sooner than a sleeper could be woken.
  constexpr int patience = 1000;
  for (int tries = 0; tries < patience && busy_ != 0; ++tries) {
    std::this_thread::yield();
  }
  if (busy_ != 0) {
    lock.lock();
    idle_.wait(lock, [&] { return busy_ == 0; });
  }
  if (failure_) {
    std::rethrow_exception(std::exchange(failure_, nullptr));
  }
}

void Workers::help(std::size_t worker) {
  std::unique_lock lock(mutex_);
  for (std::uint64_t last_run = 0;;) {
    wake_.wait(lock, [&] { return stopping_ || (runs_ != last_run && worker <= helpers_); });
    if (stopping_) {
      return;
    }
    last_run = runs_;
    ++busy_;
    lock.unlock();
    take_jobs(worker);
    lock.lock();
    --busy_;
    idle_.notify_one();
  }
}

void Workers::take_jobs(std::size_t worker) {
  try {
    for (std::size_t job = 0; (job = next_job_++) < jobs_;) {
      (*task_)(worker, job);
    }
  } catch (...) {
    next_job_ = jobs_;
    const std::scoped_lock lock(mutex_);
    failure_ = std::current_exception();
  }
}

}  // namespace softblit::detail

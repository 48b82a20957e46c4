#include "editor/session/jobs.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace skerry {

struct Jobs::Job {
  Ticket ticket = 0;
  std::string label;
  double started = 0;
  bool stoppable = true;
  std::atomic<bool> cancelled = false;
  std::atomic<bool> ended = false;
  Finish finish;
  std::jthread thread;
};

void yield_to_window() {
#ifdef __linux__
  setpriority(PRIO_PROCESS, 0, 19);  // On Linux this is for the thread alone.
#endif
}

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Jobs::Jobs(std::function<void()> wake) : wake_(std::move(wake)) {}

Jobs::~Jobs() {
  for (const auto& job : jobs_) job->cancelled = true;
}

Jobs::Ticket Jobs::start(std::string label, Work work, bool stoppable) {
  Job& job = *jobs_.emplace_back(
      std::make_unique<Job>(++last_ticket_, std::move(label), steady_seconds(), stoppable));
  job.thread = std::jthread([this, &job, work = std::move(work)]() mutable {
    job.finish = work(job.cancelled);
    work = nullptr;  // Its snapshots are freed here, not in a frame.
    job.ended = true;
    if (wake_) wake_();
  });
  return job.ticket;
}

void Jobs::cancel(Ticket ticket) {
  for (const auto& job : jobs_) {
    if (job->ticket == ticket) job->cancelled = true;
  }
}

bool Jobs::pending(Ticket ticket) const {
  return std::any_of(jobs_.begin(), jobs_.end(),
                     [&](const auto& job) { return job->ticket == ticket && !job->cancelled; });
}

std::vector<Jobs::Shown> Jobs::shown() const {
  std::vector<Shown> shown;
  for (const auto& job : jobs_) {
    if (!job->label.empty() && !job->cancelled)
      shown.push_back({job->ticket, job->label, steady_seconds() - job->started, job->stoppable});
  }
  return shown;
}

bool Jobs::poll() {
  for (bool any = false;;) {
    const auto ended =
        std::find_if(jobs_.begin(), jobs_.end(), [](const auto& job) { return job->ended.load(); });
    if (ended == jobs_.end()) return any;
    const std::unique_ptr<Job> job = std::move(*ended);
    jobs_.erase(ended);
    if (!job->finish || job->cancelled) continue;
    job->finish();
    any = true;
  }
}

void Jobs::wait(Ticket ticket) {
  for (const auto& job : jobs_) {
    // A `Finish` that waits may find a job that an outer call has joined.
    if (job->ticket == ticket && job->thread.joinable()) job->thread.join();
  }
  poll();
}

void Jobs::drain() {
  while (!jobs_.empty()) wait(jobs_.front()->ticket);
}

}  // namespace skerry

//! Runs the viewer's *jobs* on background threads, so that the keys still work meanwhile.
//!
//! A job is a piece of slow work, such as counting the solutions. The viewer only lists the jobs
//! that it wants, and [`Workers`] starts and cancels threads to match that list.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use super::input::Input;
use crate::count::Budget;
use crate::viewer::job::Job;

/// How long a job runs before its progress is shown. For a shorter job it would only flicker.
pub const PROGRESS_DELAY: Duration = Duration::from_millis(100);

/// A job that is running on a thread. Dropping the worker cancels the job.
struct Worker {
    job: Job,
    /// Shared with the job's thread, which counts its work here and checks for cancellation.
    budget: Arc<Budget>,
    started: Instant,
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

/// The jobs that are running, and the channel on which they report to the event loop.
pub struct Workers {
    running: Vec<Worker>,
    results: Sender<Input>,
}

impl Workers {
    pub fn new(results: Sender<Input>) -> Self {
        Self { running: Vec::new(), results }
    }

    /// Starts and cancels jobs so that exactly the `wanted` ones run.
    pub fn run_only(&mut self, wanted: Vec<Job>) {
        self.running.retain(|worker| wanted.contains(&worker.job));
        for job in wanted {
            if !self.running.iter().any(|worker| worker.job == job) {
                self.start(job);
            }
        }
    }

    fn start(&mut self, job: Job) {
        let budget = Arc::new(Budget::unlimited());
        self.running.push(Worker {
            job: job.clone(),
            budget: budget.clone(),
            started: Instant::now(),
        });
        let results = self.results.clone();
        thread::spawn(move || {
            // Each job has its own thread pool. In a shared pool, a long job would take every core
            // and keep the short ones waiting.
            let outcome = match rayon::ThreadPoolBuilder::new().build() {
                Ok(pool) => pool.install(|| job.run(&budget)),
                Err(_) => job.run(&budget),
            };
            // A job that was cancelled has no outcome to report.
            if let Ok(outcome) = outcome {
                _ = results.send(Input::Finished(Box::new((job, outcome))));
            }
        });
    }

    /// Forgets a job that has finished, so that it runs again if it is asked for again.
    pub fn retire(&mut self, job: &Job) {
        self.running.retain(|worker| worker.job != *job);
    }

    /// Returns how much work `job` has done, or `None` if it is not running or has only just begun.
    pub fn progress(&self, job: &Job) -> Option<u64> {
        let worker = self.running.iter().find(|worker| worker.job == *job)?;
        (worker.started.elapsed() >= PROGRESS_DELAY).then(|| worker.budget.spent())
    }
}

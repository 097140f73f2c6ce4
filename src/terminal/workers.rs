//! The threads that run the app's jobs.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use super::input::Input;
use crate::count::Budget;
use crate::viewer::job::Job;

/// A job that ends sooner than this shows no progress, which would only flicker.
pub const PATIENCE: Duration = Duration::from_millis(100);

struct Worker {
    job: Job,
    budget: Arc<Budget>,
    started: Instant,
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

pub struct Workers {
    running: Vec<Worker>,
    results: Sender<Input>,
}

impl Workers {
    pub fn new(results: Sender<Input>) -> Self {
        Self { running: Vec::new(), results }
    }

    /// Starts and cancels jobs so that exactly the `wanted` ones run.
    pub fn keep_to(&mut self, wanted: Vec<Job>) {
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
            // In a shared pool, a long job would keep every core from the short ones.
            let outcome = match rayon::ThreadPoolBuilder::new().build() {
                Ok(pool) => pool.install(|| job.run(&budget)),
                Err(_) => job.run(&budget),
            };
            if let Ok(outcome) = outcome {
                _ = results.send(Input::Finished(Box::new((job, outcome))));
            }
        });
    }

    /// Forgets a job that has finished, so that it runs again if it is asked for again.
    pub fn retire(&mut self, job: &Job) {
        self.running.retain(|worker| worker.job != *job);
    }

    /// The work that `job` has done, if it has been running long enough to mention.
    pub fn progress(&self, job: &Job) -> Option<u64> {
        let worker = self.running.iter().find(|worker| worker.job == *job)?;
        (worker.started.elapsed() >= PATIENCE).then(|| worker.budget.spent())
    }
}

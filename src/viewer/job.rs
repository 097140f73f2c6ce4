//! Jobs: computations that may be too slow to do between two frames, such as counting solutions.
//!
//! A view does not start threads. It describes the work that it wants as a [`Job`]. Whoever runs
//! the job gets an [`Outcome`], and delivers that to the view. A job runs under a [`Budget`], which
//! can limit how much work is done or cancel it.
//!
//! Every job has its own types of input and answer. They are hidden behind `dyn Any` and trait
//! objects, so that one list can hold the jobs of any view.

use std::any::{Any, TypeId};
use std::fmt;
use std::sync::Arc;

use crate::count::{Budget, Stopped};
use crate::text::Message;
use crate::text::destination::Failure;

/// A computation that a view wants done.
///
/// A job holds everything that its answer depends on, and jobs can be compared. So a stale answer
/// is never used: an answer is delivered only if the view still wants an equal job.
#[derive(Clone)]
pub struct Job {
    name: &'static str,
    /// The type of the view that wants the answer.
    view: TypeId,
    work: Arc<dyn Work>,
}

/// The result of a finished job: an answer to deliver, or a message that says why there is none.
pub struct Outcome(Result<Delivery, Message>);

/// A closure that holds an answer, and stores it in the view that it is called with.
type Delivery = Box<dyn FnOnce(&mut dyn Any) + Send>;

impl Job {
    /// Makes a job that computes `answer(&input, budget)`, and later hands the result to the view
    /// with `deliver`.
    ///
    /// `answer` is a function pointer, not a closure, so it cannot capture anything that `input`
    /// leaves out. Two jobs of one view are equal if their names and their inputs are equal.
    pub fn new<Input, Answer, View>(
        name: &'static str,
        input: Input,
        answer: fn(&Input, &Budget) -> Result<Answer, Failure>,
        deliver: fn(&mut View, Answer),
    ) -> Self
    where
        Input: PartialEq + Send + Sync + 'static,
        Answer: Send + 'static,
        View: 'static,
    {
        Self {
            name,
            view: TypeId::of::<View>(),
            work: Arc::new(TypedWork { input, answer, deliver }),
        }
    }

    /// Does the work. Returns `Err(Stopped)` if the budget runs out or is cancelled first.
    pub fn run(&self, budget: &Budget) -> Result<Outcome, Stopped> {
        match self.work.run(budget) {
            Ok(delivery) => Ok(Outcome(Ok(delivery))),
            Err(Failure::Refused(reason)) => Ok(Outcome(Err(reason))),
            Err(Failure::Stopped) => Err(Stopped),
        }
    }

    /// Runs the job on this thread, and delivers the answer to `view`. Returns false if the budget
    /// was not enough, or if the job has no answer.
    pub fn run_now(&self, view: &mut dyn Any, budget: &Budget) -> bool {
        self.run(budget).is_ok_and(|outcome| outcome.deliver(view).is_ok())
    }
}

impl Outcome {
    /// Hands the answer to `view`, or returns the reason that there is none. Panics if `view` is
    /// not of the type that the job was made for.
    pub fn deliver(self, view: &mut dyn Any) -> Result<(), Message> {
        self.0.map(|delivery| delivery(view))
    }
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.view) == (other.name, other.view) && self.work.has_input_of(&*other.work)
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// The work of a job, with the types of its input, answer and view hidden.
trait Work: Any + Send + Sync {
    fn run(&self, budget: &Budget) -> Result<Delivery, Failure>;
    /// Returns whether `other` is work of the same type, with an equal input.
    fn has_input_of(&self, other: &dyn Any) -> bool;
}

/// The one implementation of [`Work`], which still knows the types.
struct TypedWork<Input, Answer, View> {
    input: Input,
    answer: fn(&Input, &Budget) -> Result<Answer, Failure>,
    deliver: fn(&mut View, Answer),
}

impl<Input, Answer, View> Work for TypedWork<Input, Answer, View>
where
    Input: PartialEq + Send + Sync + 'static,
    Answer: Send + 'static,
    View: 'static,
{
    fn run(&self, budget: &Budget) -> Result<Delivery, Failure> {
        let answer = (self.answer)(&self.input, budget)?;
        let deliver = self.deliver;
        Ok(Box::new(move |view| deliver(view.downcast_mut().expect("the view that asked"), answer)))
    }

    fn has_input_of(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| other.input == self.input)
    }
}

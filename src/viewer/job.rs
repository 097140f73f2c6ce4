//! Work that may take longer than a frame.

use std::any::{Any, TypeId};
use std::fmt;
use std::sync::Arc;

use crate::count::{Budget, Stopped};
use crate::text::Message;
use crate::text::destination::Failure;

/// A question that a view is asking. It holds all that its answer depends on, so an answer can
/// never be stale: either the view still asks an equal question, or the answer is dropped.
#[derive(Clone)]
pub struct Job {
    name: &'static str,
    view: TypeId,
    work: Arc<dyn Work>,
}

/// The answer on its way to the view, or else the reason that there is none.
pub struct Outcome(Result<Delivery, Message>);

type Delivery = Box<dyn FnOnce(&mut dyn Any) + Send>;

impl Job {
    /// `answer` is a plain function and can see nothing but its `input`. `deliver` gives the view
    /// the result. Two jobs of a view are equal if their names and inputs are.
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
        Self { name, view: TypeId::of::<View>(), work: Arc::new(Typed { input, answer, deliver }) }
    }

    pub fn run(&self, budget: &Budget) -> Result<Outcome, Stopped> {
        match self.work.run(budget) {
            Ok(delivery) => Ok(Outcome(Ok(delivery))),
            Err(Failure::Refused(reason)) => Ok(Outcome(Err(reason))),
            Err(Failure::Stopped) => Err(Stopped),
        }
    }

    /// Answers the `view` that asked, if that can be done within the budget, and tells whether.
    pub fn run_now(&self, view: &mut dyn Any, budget: &Budget) -> bool {
        self.run(budget).is_ok_and(|outcome| outcome.deliver(view).is_ok())
    }
}

impl Outcome {
    /// Hands the answer to the `view` that asked.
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

/// A job with its types hidden, so that one list can hold the jobs of any view.
trait Work: Any + Send + Sync {
    fn run(&self, budget: &Budget) -> Result<Delivery, Failure>;
    fn has_input_of(&self, other: &dyn Any) -> bool;
}

struct Typed<Input, Answer, View> {
    input: Input,
    answer: fn(&Input, &Budget) -> Result<Answer, Failure>,
    deliver: fn(&mut View, Answer),
}

impl<Input, Answer, View> Work for Typed<Input, Answer, View>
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

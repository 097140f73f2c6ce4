//! What a person asks for, and what comes of it.

use std::any::Any;
use std::rc::Rc;

use strum::VariantArray;

use super::Question;
use crate::board::Solution;
use crate::text::Message;
use crate::viewer::ViewName;

/// Each view has an enum of actions, and so has the app.
pub trait Action: Copy + 'static {
    /// The view that it is done to.
    type Target: 'static;

    fn apply(self, target: &mut Self::Target) -> Effect;
}

/// What an action leaves for the app to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    None,
    /// A remark to show until the next action.
    Notice(Message),
    /// Why it could not be done, for whoever asked.
    Refusal(Message),
    /// Opens a prompt.
    Ask(Question),
    /// Opens the view of this name at a board.
    Open(ViewName, Solution),
    Quit,
}

/// An action of any kind, so that one list of keys or of buttons can hold them all.
#[derive(Clone)]
pub struct AnyAction(Rc<Apply>);

type Apply = dyn Fn(&mut dyn Any) -> Option<Effect>;

impl AnyAction {
    /// `None` if the action is not meant for `target`.
    pub fn apply(&self, target: &mut dyn Any) -> Option<Effect> {
        self.0(target)
    }
}

impl<A: Action> From<A> for AnyAction {
    fn from(action: A) -> Self {
        Self(Rc::new(move |target| Some(action.apply(target.downcast_mut()?))))
    }
}

/// For a key that goes round the variants of an enum.
pub fn next_variant<T: VariantArray + Copy + PartialEq>(variant: T) -> T {
    let mut later = T::VARIANTS.iter().skip_while(|&&other| other != variant).skip(1);
    *later.next().unwrap_or(&T::VARIANTS[0])
}

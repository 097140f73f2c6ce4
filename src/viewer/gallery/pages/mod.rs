//! The solutions as a list to browse, a page at a time. The Gallery shows this list as its *wall*
//! of thumbnails.
//!
//! A [`Filter`] says which solutions are in the list, a [`Request`] fetches one [`Page`] of it, and
//! a [`Survey`] holds its totals. A large board has far more solutions than memory could hold, so
//! nothing here keeps them all.

mod filter;
mod page;
mod survey;

pub use filter::Filter;
pub use page::{Entry, Goal, Page, Request};
pub use survey::Survey;

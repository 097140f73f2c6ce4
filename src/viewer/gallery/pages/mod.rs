//! The solutions as a list to browse: filtered, folded into families, and read a page at a time.
//!
//! A large board has far more solutions than memory could hold, so nothing here keeps them all.

mod filter;
mod page;
mod survey;

pub use filter::Filter;
pub use page::{Entry, Goal, Page, Request};
pub use survey::Survey;

//! The screenshot reader, on pictures whose cells are known.
#![cfg(test)]

mod corpus;
mod drawn;
mod games;
mod looks;
mod mishaps;
mod refusals;

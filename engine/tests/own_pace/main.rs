//! Work at each student's own pace: its rules one by one, and a seeded simulation of them all.
#![allow(clippy::unwrap_used)]

mod desk;
mod rules;
mod simulation;

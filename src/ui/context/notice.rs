use std::time::{Duration, Instant};

use super::request::Request;
use crate::locale::shorten;

/// A passing message, perhaps with one thing to do about it.
#[derive(Debug, Clone)]
pub struct Notice {
    pub text: String,
    pub failure: bool,
    /// A button's words, and what it asks for.
    pub offer: Option<(String, Request)>,
    pub until: Instant,
}

impl Notice {
    pub fn new(text: &str, failure: bool, offer: Option<(String, Request)>) -> Self {
        let until = Instant::now() + Duration::from_secs(if failure || offer.is_some() { 10 } else { 4 });
        let lines: Vec<String> = text.lines().take(3).map(|line| shorten(line, 400)).collect();
        Self { text: lines.join("\n"), failure, offer, until }
    }
}

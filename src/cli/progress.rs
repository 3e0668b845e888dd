//! A bar on standard error, if that is a terminal.

use std::ops::ControlFlow;

use indicatif::ProgressBar;

use crate::data::OnProgress;

const STEPS: u64 = 100;

/// Shows nothing, not even the title, unless the work reports some progress.
pub(super) fn shown<T>(mut title: Option<String>, work: impl FnOnce(OnProgress<'_>) -> T) -> T {
    let bar = ProgressBar::new(STEPS);
    let result = work(&mut |share| {
        title.take().into_iter().for_each(|title| bar.println(title));
        bar.set_position((share * STEPS as f32) as u64);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    result
}

//! Sound through the platform's own interface.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rodio::buffer::SamplesBuffer;
use rodio::cpal::{self, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

pub struct Device {
    sink: MixerDeviceSink,
    /// The stream has stopped for good, as it does on Windows whenever another output is chosen.
    lost: Arc<AtomicBool>,
}

impl Device {
    pub fn open() -> Option<Self> {
        let lost = Arc::new(AtomicBool::new(false));
        let on_error = {
            let lost = lost.clone();
            move |error: cpal::Error| {
                let plays_on =
                    matches!(error.kind(), ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun);
                lost.fetch_or(!plays_on, Ordering::Relaxed);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let mut sink = builder.with_error_callback(on_error).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, lost })
    }

    /// Starts the sound, and gives the device back unless it has failed.
    pub fn play(self, samples: &[f32]) -> Option<Self> {
        if self.lost.load(Ordering::Relaxed) {
            return None;
        }
        self.sink.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, NonZero::new(super::SAMPLE_RATE)?, samples));
        Some(self)
    }
}

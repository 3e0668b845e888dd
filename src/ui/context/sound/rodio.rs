//! Sound through the platform's own interface.

use std::num::NonZero;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

pub struct Device(MixerDeviceSink);

impl Device {
    pub fn open() -> Option<Self> {
        let mut sink =
            DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(drop).open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    /// Starts the sound, and gives the device back unless it has failed.
    pub fn play(self, samples: Vec<f32>) -> Option<Self> {
        self.0.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, NonZero::new(super::SAMPLE_RATE)?, samples));
        Some(self)
    }
}

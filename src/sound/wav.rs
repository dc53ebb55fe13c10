//! Samples as the bytes of a WAV file, which is what Windows and macOS take.

use super::samples::RATE;

pub fn bytes(samples: &[i16]) -> Vec<u8> {
    let data_length = 2 * samples.len() as u32;
    let (plain_samples, channels, bytes_per_sample) = (1_u16, 1_u16, 2_u16);
    let mut file = Vec::new();
    file.extend(b"RIFF");
    file.extend((36 + data_length).to_le_bytes());
    file.extend(b"WAVEfmt ");
    file.extend(16_u32.to_le_bytes());
    file.extend(plain_samples.to_le_bytes());
    file.extend(channels.to_le_bytes());
    file.extend(RATE.to_le_bytes());
    file.extend((RATE * u32::from(bytes_per_sample)).to_le_bytes());
    file.extend(bytes_per_sample.to_le_bytes());
    file.extend((8 * bytes_per_sample).to_le_bytes());
    file.extend(b"data");
    file.extend(data_length.to_le_bytes());
    file.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    file
}

//! A PNG file with no compression, for a script's pictures in a build without the `image` feature.
//! `tictactoe check` writes its pictures with it too.

/// Makes the file's bytes from red, green and blue bytes, row by row.
pub fn encode(width: u32, height: u32, rgb: &[u8]) -> Vec<u8> {
    let mut header = [width.to_be_bytes(), height.to_be_bytes()].concat();
    // These stand for 8 bits each of red, green and blue, with no interlacing.
    header.extend([8, 2, 0, 0, 0]);

    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    file.extend(chunk(b"IHDR", &header));
    file.extend(chunk(b"IDAT", &zlib_stream(rgb, 3 * width as usize)));
    file.extend(chunk(b"IEND", &[]));
    file
}

/// Each row is a block of its own. A block holds 65,535 bytes, and the widest row has 49,153.
fn zlib_stream(rgb: &[u8], row_length: usize) -> Vec<u8> {
    const ADLER_MODULUS: u32 = 65_521;
    let (mut sum, mut sum_of_sums) = (1, 0);
    let mut stream = vec![0x78, 0x01];
    for row in rgb.chunks(row_length) {
        // The 0 in front says that the row is not filtered.
        let block = [&[0], row].concat();
        let length = block.len() as u16;
        stream.push(0);
        stream.extend(length.to_le_bytes());
        stream.extend((!length).to_le_bytes());
        stream.extend(&block);
        for byte in block {
            sum = (sum + u32::from(byte)) % ADLER_MODULUS;
            sum_of_sums = (sum_of_sums + sum) % ADLER_MODULUS;
        }
    }
    let empty_last_block = [1, 0, 0, 0xFF, 0xFF];
    stream.extend(empty_last_block);
    stream.extend((sum_of_sums << 16 | sum).to_be_bytes());
    stream
}

fn chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let length = data.len() as u32;
    let body = [name, data].concat();
    [&length.to_be_bytes()[..], &body, &crc(&body).to_be_bytes()].concat()
}

fn crc(bytes: &[u8]) -> u32 {
    const POLYNOMIAL: u32 = 0xEDB8_8320;
    let mut table: Vec<u32> = (0..256).collect();
    for entry in &mut table {
        for _ in 0..8 {
            *entry = (*entry >> 1) ^ ((*entry & 1) * POLYNOMIAL);
        }
    }
    let mut crc = u32::MAX;
    for &byte in bytes {
        crc = (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)];
    }
    !crc
}

//! Bytes to text. `encoding_rs` would weigh about as much as the rest of the app's libraries.

/// Windows-1252 from 0x80 to 0x9F. Above that it agrees with Unicode.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
const NOT_TEXT: [&[u8]; 3] = [b"PK\x03\x04", b"%PDF", b"{\\rtf"];

/// The text with `\n` line ends and no byte order mark, or `None` if the bytes are not text.
pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    if NOT_TEXT.iter().any(|start| bytes.starts_with(start)) {
        return None;
    }
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if zeros_from(1) > bytes.len() / 4 => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros_from(0) > bytes.len() / 4 => utf16(bytes, u16::from_be_bytes)?,
        _ => bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r').map(utf8_or_windows).collect(),
    };
    (!text.contains('\0'))
        .then(|| text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], ""))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]))).map(Result::ok).collect()
}

/// Line by line, since a file pieced together from two others may hold both.
fn utf8_or_windows(line: &[u8]) -> String {
    let windows = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into()));
        special.unwrap_or(char::from(byte))
    };
    str::from_utf8(line).map_or_else(|_| line.iter().map(windows).collect(), str::to_owned)
}

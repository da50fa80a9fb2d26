//! One small table as a workbook, a database and JSON Lines.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;

pub const JSON_LINES: &str = r#"{"No": "00544", "Day": "2025-03-25", "Amount": 1200.5, "Town": "Köln"}

{"Town": "Bad, \"Ems\"", "No": "00545", "Day": "2025-04-03", "Amount": 80.0}
"#;

pub fn database() -> Vec<u8> {
    database_of(
        "CREATE TABLE claims (No, Day, Amount, Town); CREATE VIEW v AS SELECT 1;
        INSERT INTO claims VALUES ('00544', '2025-03-25', 1200.5, 'Köln'), ('00545', '2025-04-03', 80, 'Bad, \"Ems\"')",
    )
}

pub fn database_of(statements: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let settings = "PRAGMA page_size = 512; PRAGMA journal_mode = wal; PRAGMA synchronous = off;";
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch(&format!("{settings}{statements}"))
        .unwrap();
    std::fs::read(path).unwrap()
}

/// A title, an empty row, then the table; the second sheet is empty. The first part is the table's.
pub fn workbook_parts() -> Vec<(&'static str, Vec<u8>)> {
    let text =
        |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = [
        text("A1", "Claims"),
        text("A3", "No") + &text("B3", "Day") + &text("C3", "Amount") + &text("D3", "Town"),
        text("A4", "00544")
            + r#"<c r="B4" s="1"><v>45741</v></c><c r="C4"><v>1200.5000000000002</v></c><c r="D4" t="s"><v>0</v></c>"#,
        text("A5", "00545")
            + r#"<c r="B5" s="1"><v>45750</v></c><c r="C5"><f>40*2</f><v>80</v></c>"#
            + &text("D5", "Bad, &quot;Ems&quot;"),
    ];
    let sheet = |rows: &str| {
        let merged = r#"<mergeCells><mergeCell ref="A1:D2"/></mergeCells>"#;
        format!(
            r#"<worksheet><dimension ref="A1:D9"/><sheetData>{rows}</sheetData>{merged}</worksheet>"#
        )
    };
    let links = |links: &[(&str, &str)]| {
        let link = |(n, (kind, target)): (usize, &(&str, &str))| {
            format!(
                r#"<Relationship Id="r{n}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
            )
        };
        format!(
            "<Relationships>{}</Relationships>",
            String::from_iter(links.iter().enumerate().map(link))
        )
    };
    let sheets = r#"<workbook xmlns:r="r"><sheets><sheet name="Claims" sheetId="1" r:id="r0"/><sheet name="Sheet2" sheetId="2" r:id="r1"/></sheets></workbook>"#;
    let parts = [
        ("xl/worksheets/sheet1.xml", sheet(&rows.map(|row| format!("<row>{row}</row>")).concat())),
        ("xl/worksheets/sheet2.xml", sheet("")),
        ("xl/workbook.xml", sheets.to_owned()),
        ("xl/sharedStrings.xml", r#"<sst count="1" uniqueCount="1"><si><t>Köln</t></si></sst>"#.to_owned()),
        ("xl/styles.xml", r#"<styleSheet><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#.to_owned()),
        ("xl/_rels/workbook.xml.rels", links(&[("worksheet", "worksheets/sheet1.xml"), ("worksheet", "worksheets/sheet2.xml")])),
        ("_rels/.rels", links(&[("officeDocument", "xl/workbook.xml")])),
    ];
    parts.map(|(name, xml)| (name, xml.into_bytes())).into()
}

/// The parts as a zip file.
pub fn workbook(parts: &[(&str, Vec<u8>)]) -> Vec<u8> {
    workbook_declaring(parts, |size| size)
}

/// The same, with what `declared` makes of each part's size in its place.
pub fn workbook_declaring(parts: &[(&str, Vec<u8>)], declared: fn(usize) -> usize) -> Vec<u8> {
    let (mut file, mut directory) = (Vec::new(), Vec::new());
    let (short, long) = (
        |n: usize| (n as u16).to_le_bytes(),
        |n: usize| (n as u32).to_le_bytes(),
    );
    for (name, content) in parts {
        let mut crc = flate2::Crc::new();
        crc.update(content);
        let packed = deflated(content);
        let header = [
            &[20, 0, 0, 0, 8, 0, 0, 0, 33, 0][..],
            &crc.sum().to_le_bytes(),
            &long(packed.len()),
            &long(declared(content.len())),
            &short(name.len()),
            &[0, 0],
        ]
        .concat();
        directory.extend(
            [
                &b"PK\x01\x02\x14\0"[..],
                &header,
                &[0; 10],
                &long(file.len()),
                name.as_bytes(),
            ]
            .concat(),
        );
        file.extend([&b"PK\x03\x04"[..], &header, name.as_bytes(), &packed].concat());
    }
    let count = short(parts.len());
    let end = [
        &b"PK\x05\x06\0\0\0\0"[..],
        &count,
        &count,
        &long(directory.len()),
        &long(file.len()),
        &[0, 0],
    ]
    .concat();
    [file, directory, end].concat()
}

/// What fits in one block is left uncompressed, which keeps the fuzzer quick.
fn deflated(content: &[u8]) -> Vec<u8> {
    let Ok(length) = u16::try_from(content.len()) else {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(content).unwrap();
        return encoder.finish().unwrap();
    };
    [
        &[1][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        content,
    ]
    .concat()
}

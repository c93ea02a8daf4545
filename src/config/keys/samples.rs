//! Layouts for tests.

use super::layout::Layout;

/// By XKB's names. The levels are as [`Layout::from_rows`] takes them.
const SAMPLES: [(&str, &[&str]); 5] = [
    (
        "fr",
        &[
            "²&é\"'(-è_çà)=azertyuiop $*qsdfghjklmùwxcvbn,;:!",
            "~1234567890°+AZERTYUIOP £µQSDFGHJKLM%WXCVBN?./§",
            "  ~#{[|`\\^@]}",
        ],
    ),
    (
        "de",
        &[
            " 1234567890ß qwertzuiopü+#asdfghjklöäyxcvbnm,.-",
            "°!\"§$%&/()=? QWERTZUIOPÜ*'ASDFGHJKLÖÄYXCVBNM;:_",
            "       {[]}\\ @ €        ~",
        ],
    ),
    (
        "dvorak",
        &[
            "`1234567890[]',.pyfgcrl/=\\aoeuidhtns-;qjkxbmwvz",
            "~!@#$%^&*(){}\"<>PYFGCRL?+|AOEUIDHTNS_:QJKXBMWVZ",
        ],
    ),
    (
        "colemak",
        &[
            "`1234567890-=qwfpgjluy;[]\\arstdhneio'zxcvbkm,./",
            "~!@#$%^&*()_+QWFPGJLUY:{}|ARSTDHNEIO\"ZXCVBKM<>?",
        ],
    ),
    (
        "ru",
        &[
            "ё1234567890-=йцукенгшщзхъ\\фывапролджэячсмитьбю.",
            "Ё!\"№;%:?*()_+ЙЦУКЕНГШЩЗХЪ/ФЫВАПРОЛДЖЭЯЧСМИТЬБЮ,",
        ],
    ),
];

pub fn named(name: &str) -> Layout {
    let (_, layout) = all().find(|(its_name, _)| its_name == name).unwrap();
    layout
}

/// Each also as it is known on a system that tells only what a key types alone.
pub fn all() -> impl Iterator<Item = (String, Layout)> {
    let others = SAMPLES.into_iter().flat_map(|(name, levels)| {
        [
            (name.to_owned(), Layout::from_rows(levels)),
            (format!("{name} unshifted"), Layout::from_rows(&levels[..1])),
        ]
    });
    others.chain([("us".into(), Layout::us().clone())])
}

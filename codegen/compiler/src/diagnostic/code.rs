//! The stable code of every diagnostic.

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Level {
    Error,
    Warning,
}

impl Level {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// What a code's folder under `codes/` holds.
pub struct Explanation {
    pub about: &'static str,
    pub wrong: &'static str,
    pub right: &'static str,
}

macro_rules! codes {
    ($($text:literal $name:ident,)*) => {
        /// A kind of diagnostic. Its text never changes: scripts and waivers name it.
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum Code {
            $($name,)*
        }

        impl Code {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }

            pub fn explanation(self) -> Explanation {
                match self {
                    $(Self::$name => Explanation {
                        about: include_str!(concat!("../../codes/", $text, "/about.md")),
                        wrong: include_str!(concat!("../../codes/", $text, "/wrong.yaml")),
                        right: include_str!(concat!("../../codes/", $text, "/right.yaml")),
                    },)*
                }
            }
        }
    };
}

codes! {
    "E0001" Unreadable,
    "E0002" NotUtf8,
    "E0003" StrayFile,
    "E0004" OverLimit,
    "E0005" BadCampaign,
    "E0006" BadGameName,
    "E0101" Syntax,
    "E0102" Tab,
    "E0103" Indentation,
    "E0104" DuplicateKey,
    "E0201" UnknownKind,
    "E0202" UnknownField,
    "E0203" UnknownWord,
    "E0204" UnknownId,
    "E0205" WrongKind,
    "E0206" OtherCampaign,
    "E0207" DuplicateId,
    "E0208" BadId,
    "E0209" ExtendsCircle,
    "E0210" ReleasedId,
    "E0211" NotInherited,
    "E0212" StillInUse,
    "E0301" MissingField,
    "E0302" EmptyValue,
    "E0303" WrongShape,
    "E0304" NotANumber,
    "E0305" OutOfRange,
    "E0306" LeadingZero,
    "E0307" BadDice,
    "E0308" BackwardRange,
    "E0309" BadChance,
    "E0310" AmbiguousDash,
    "E0311" BadPhrase,
    "E0312" BadCharacter,
    "E0350" BadScenario,
    "E0401" Unreachable,
    "E0402" EmptyDraw,
    "E0403" DeadRow,
    "E0404" Gap,
    "E0405" Unwinnable,
    "E0406" Endless,
    "E0407" BadFormula,
    "E0408" NoAmmo,
    "E0409" Overfull,
    "E0410" DeadRule,
    "E0411" MissingRole,
    "E0412" Profit,
    "E0413" BadVault,
    "E0414" LovedAndHated,
    "E0415" BadWaiver,
    "E0416" WrongTarget,
    "E0417" Unread,
    "E0418" NoPower,
    "E0419" Unaffordable,
    "E0420" Misfit,
    "E0421" NotOfThis,
    "E0422" TooMuchWork,
    "E0423" NoDice,
    "E0424" Drift,
    "E0425" BarePercent,
    "E0440" LockedAway,
    "E0441" NoWayOn,
    "E0442" KeyRunsOut,
    "E0443" LeftToChance,
    "E0444" NoRoomForVaults,
    "W0001" LetterCase,
    "W0002" UnknownDefault,
    "W0003" UnnamedGame,
    "W0401" Outdone,
    "W0402" Lookalike,
    "W0403" OneBlow,
    "W0404" Outlier,
    "W0405" Unused,
    "W0406" NeedlessWaiver,
    "W0407" NeverRead,
    "W0408" SpelledOut,
    "W0409" NeedsCreature,
}

impl Code {
    pub fn level(self) -> Level {
        if self.as_str().starts_with('W') { Level::Warning } else { Level::Error }
    }
}

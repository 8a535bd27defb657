//! What happened in a tick. Sound and particles follow events; no rule does.

use super::items::{InventoryChange, InventoryRefusal};
use super::mine::MineEvent;
use super::moor::{Phase, PieceNews, SiegeEvent, Speech};
use super::skirmish::{Heading, MoveId, Point};
use crate::content::Id;
use crate::content::effect::Element;
use crate::content::units::Length;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    PhaseBegan(Phase),
    DawnAnnounced,
    /// Whether the first light found the monster in cover. On the dawn that wins, it does not matter.
    Sunrise {
        covered: Option<bool>,
    },
    /// A mutation was taken, or skills or relics were changed.
    Mutated,
    Won,
    Died,
    Revived,
    Refused(Refusal),

    Footstep {
        at: Point,
        wet: bool,
    },
    MoveBegan {
        id: MoveId,
        at: Point,
    },
    MoveLanded {
        id: MoveId,
        at: Point,
        aim: Point,
        facing: Heading,
    },
    /// The sweep of a strike. `arc` is in degrees to either side.
    Swung {
        at: Point,
        facing: Heading,
        reach: Length,
        arc: i32,
        heavy: bool,
    },
    CloseCall,
    /// A body has a status that it did not have.
    Afflicted {
        at: Point,
        status: Id,
    },
    /// The monster hid until its fury ran out.
    Exposed,
    Ray {
        from: Point,
        to: Point,
        returned: bool,
    },
    EyeShut(bool),
    Hid,
    Marked,
    MonsterHit {
        at: Point,
        damage: i32,
        impaled: bool,
    },
    Healed {
        at: Point,
        health: i32,
    },
    Ate,

    EnemyHit {
        at: Point,
        damage: i32,
        blocked: bool,
        critical: bool,
    },
    EnemyKilled {
        at: Point,
        score: u64,
        chain: u32,
    },
    /// An enemy of this kind has died, whether or not that pays.
    Slain(Id),
    ChainEnded(u32),
    Alerted {
        at: Point,
    },
    Panicked {
        at: Point,
    },

    PikeBraced {
        at: Point,
    },
    /// An attack has begun its wind-up, or ended it.
    Attack {
        at: Point,
        sound: Id,
    },
    Blast {
        at: Point,
        radius: Length,
        element: Element,
    },
    MirrorShattered {
        at: Point,
    },
    MissileStopped {
        at: Point,
    },
    CaptainArrived,
    CaptainKilled,
    /// An enemy with a voice has said a line.
    Spoken(Speech),
    Glared {
        at: Point,
        radius: Length,
    },

    Doused {
        at: Point,
    },
    CageHit {
        at: Point,
    },
    DwarfFreed {
        at: Point,
    },
    DwarfCheered {
        at: Point,
    },
    StrongboxOpened {
        at: Point,
    },
    /// `piece` is an index into the mission's pieces.
    Piece {
        piece: usize,
        news: PieceNews,
    },
    ObjectiveMet,
    ObjectiveFailed,
    SheepKilled {
        at: Point,
    },
    Bleat {
        at: Point,
    },

    LevelEntered,
    Dodged,
    Lit {
        at: Point,
    },
    DoorOpened {
        at: Point,
    },
    Unlocked {
        at: Point,
    },
    /// A key in the crypt, or a gift in the village.
    KeyTaken,
    Smashed {
        at: Point,
    },
    TrapSprung {
        at: Point,
        element: Element,
    },
    PileOpened {
        at: Point,
    },
    ItemDropped {
        at: Point,
    },
    Gold {
        at: Point,
        amount: i32,
    },
    LevelGained,
    Inventory(InventoryChange),
    Summoned {
        at: Point,
    },
    /// An enemy has healed or strengthened another.
    Rallied {
        from: Point,
        to: Point,
    },
    /// A room has been sealed, or opened again.
    Sealed(bool),
    /// A room's caged chests are open.
    RoomSolved,
    /// A false wall is gone, so the level's stone has changed.
    SecretFound {
        at: Point,
    },
    MirrorTurned {
        at: Point,
    },
    CrystalLit {
        at: Point,
    },
    /// The water has begun to rise, or to fall.
    Tide(bool),
    /// The quest's master has sent an elite after the monster.
    HuntersSent,
    BossDied {
        at: Point,
    },
    BossWoke,
    BossEnraged,
    /// The quest has moved on a step.
    Progress,

    VillageFootstep,
    Spoke,
    Paid,
    Tempered,

    Siege(SiegeEvent),
    Mine(MineEvent),
}

/// Why a command did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NoFury,
    /// The move is on cooldown.
    NotReady,
    NoAbility,
    /// The last potion was drunk too lately.
    TooSoon,
    NothingInReach,
    /// Meat or a potion would be wasted.
    FullHealth,
    OnlyAtNight,
    NoWay,
    Locked,
    /// The stairs cannot be taken while the floor's boss lives.
    Guarded,
    Inventory(InventoryRefusal),
    NoGold,
    /// The price in health would be death.
    TooWeak,
    StashFull,
    Untemperable,
    NoPoints,
    /// The skill before it has not been learnt.
    NotYet,
    /// The skill has been learnt already.
    Known,
    /// The other side of its fork has been learnt.
    Excluded,
    NoSlot,
}

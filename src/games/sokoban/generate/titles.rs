//! Names for new levels.

use crate::random::Random;

const QUALITIES: &str = "Amber Ashen Autumn Birch Brass Brick Cedar Chalk Cobalt Copper Coral Crooked Dusty \
    Flint Foggy Frosty Granite Hazel Hidden Hollow Indigo Iron Ivy Jade Linen Lonely Maple Marble Misty Mossy \
    Oaken Olive Pewter Quiet Rusty Saffron Salty Silver Slate Sleepy Sunken Tidy Velvet Walnut Willow Winter";

const PLACES: &str = "Alcove Annex Arcade Attic Bakery Barn Bay Belfry Cabin Cellar Cloister Court Crypt \
    Depot Dock Forge Foyer Gallery Garret Granary Hangar Harbour Hold Kiln Landing Larder Lodge Loft Market \
    Mill Nook Pantry Parlour Pier Porch Quarry Quay Shed Stable Studio Terrace Tower Vault Wharf Workshop Yard";

pub fn title(random: &mut Random) -> String {
    let mut pick = |list: &'static str| {
        let words: Vec<&str> = list.split(' ').collect();
        words[random.index(words.len())]
    };
    format!("{} {}", pick(QUALITIES), pick(PLACES))
}

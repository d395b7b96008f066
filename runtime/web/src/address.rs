//! The query of the page's address, which asks for a run as the options of `play` do.

use eldritch_store::Name;
use eldritch_ui::launch::Launch;

/// Gives `None` if it asks for no run. Keys that are not the game's are passed over, since sites that
/// carry a link add their own.
pub fn launch(query: &[(String, String)], today: &str) -> Result<Option<Launch>, String> {
    let (mut launch, mut is_daily, mut asks) = (Launch::default(), false, false);
    for (key, value) in query {
        match key.as_str() {
            "campaign" => launch.campaign = Some(brief(value)),
            "race" => launch.race = Some(brief(value)),
            "class" => launch.class = Some(brief(value)),
            "name" => launch.name = Some(Name::new(value)?),
            "seed" => launch.seed = Some(seed(value)?),
            "quick" => launch.quick = switch(key, value)?,
            "daily" => is_daily = switch(key, value)?,
            _ => continue,
        }
        asks = true;
    }
    if is_daily {
        if launch.seed.is_some() {
            return Err("`daily` chooses the seed; leave `seed` out".into());
        }
        // Each day has a name of its own, so the same link resumes that day's run.
        let name = format!("Daily {today} {}", launch.campaign.as_deref().unwrap_or_default());
        launch.name = launch.name.or(Name::new(&name).ok());
        (launch.seed, launch.quick) = (Some(seed(&today.replace('-', ""))?), true);
    }
    Ok(asks.then_some(launch))
}

fn seed(text: &str) -> Result<u64, String> {
    let wrong =
        |_| format!("`{}` is no seed; write a whole number from 0 to {}", brief(text), u64::MAX);
    text.parse().map_err(wrong)
}

fn switch(key: &str, value: &str) -> Result<bool, String> {
    match value.to_lowercase().as_str() {
        "" | "1" | "true" | "yes" => Ok(true),
        "0" | "false" | "no" => Ok(false),
        _ => Err(format!("`{key}` cannot be `{}`; write it with no value", brief(value))),
    }
}

/// A value is quoted in messages, and an address can be of any length.
fn brief(value: &str) -> String {
    value.chars().take(100).collect()
}

use super::backups::BackupPanel;
use super::home::OfflineState;
use super::likenesses::LikenessList;
use crate::text::{phrase, use_i18n};
use crate::ui::components::{Panel, Screen, Theme};
use crate::ui::game_ui::use_games;
use crate::ui::parts::{HomeBar, MirroringControls, SoundControls};
use leptos::prelude::*;

const CC_BY: &str = "https://creativecommons.org/licenses/by/4.0/";

#[component]
pub fn SettingsPage() -> impl IntoView {
    let i18n = use_i18n();
    view! {
        <HomeBar />
        <Screen theme=Theme::DEFAULT title=phrase!(i18n, common.settings)>
            <div class="columns">
                <div class="column">
                    <Panel title=phrase!(i18n, device.sound_and_pace)>
                        <SoundControls />
                    </Panel>
                    <Panel title=phrase!(i18n, device.television)>
                        <MirroringControls />
                    </Panel>
                    <Panel title=phrase!(i18n, device.about)>
                        <ul class="points">
                            <li>{phrase!(i18n, device.unofficial)}</li>
                            <li>{phrase!(i18n, device.privacy)}</li>
                            <li>{phrase!(i18n, device.credits)}</li>
                        </ul>
                        <div class="row">
                            <a class="button quiet" href="licences.txt" target="_blank">
                                {phrase!(i18n, device.licences)}
                            </a>
                            <a class="button quiet" href=CC_BY target="_blank" rel="noreferrer">
                                "CC BY 4.0"
                            </a>
                        </div>
                    </Panel>
                </div>
                <div class="column">
                    <Panel title=phrase!(i18n, device.install)>
                        <OfflineState />
                        <p>{phrase!(i18n, device.install_why)}</p>
                        <ul class="points">
                            <li>{phrase!(i18n, device.install_ipad)}</li>
                            <li>{phrase!(i18n, device.install_android)}</li>
                        </ul>
                    </Panel>
                    {use_games().all().map(|game| (game.settings_panel)()).collect_view()}
                    <Panel title=phrase!(i18n, people.photos_and_voices)>
                        <LikenessList />
                    </Panel>
                    <Panel title=phrase!(i18n, device.your_data)>
                        <BackupPanel />
                    </Panel>
                </div>
            </div>
        </Screen>
    }
}

use super::home;
use crate::platform::files::{self, FileError};
use crate::store::backup::{self, BackupError, MAX_BACKUP_BYTES};
use crate::ui::{prelude::*, sound};
use std::{rc::Rc, sync::Arc, sync::Mutex};

pub fn page(app: App) -> Html {
    let t = app.lang();
    let points = |points: &[&str]| list("points", points.iter().map(|&point| span("", point)));
    let install = vec![
        home::offline_state(app),
        text("", t.install_why()),
        points(&[t.install_ipad(), t.install_android()]),
    ];
    let columns = vec![
        group(
            "column",
            vec![
                panel(t.sound_and_pace(), vec![sound::controls(app)]),
                panel(t.about(), vec![points(&[t.unofficial(), t.privacy(), t.credits()])]),
            ],
        ),
        group("column", vec![panel(t.install(), install), panel(t.your_data(), vec![data(app)])]),
    ];
    screen(Mood::Mansion, t.settings(), "", vec![group("columns", columns)])
}

fn data(app: App) -> Html {
    let (t, fault) = (app.lang(), Local::<String>::default());
    let on_file = move |file: Result<Vec<u8>, FileError>| {
        let read = match file {
            Ok(bytes) => backup::read(&bytes),
            Err(FileError::TooBig) => Err(BackupError::TooBig),
            Err(FileError::Unreadable) => return fault.set(t.file_unreadable().into()),
        };
        let data = match read {
            Ok(data) => Arc::new(Mutex::new(Some(data))),
            Err(error) => return fault.set(t.backup_error(error)),
        };
        fault.set(String::new());
        confirm(app, t.restore_question(), t.restore_detail(), t.restore(), move || {
            let Some(data) = data.lock().ok().and_then(|mut data| data.take()) else { return };
            if app.restore(data).is_ok() {
                let t = app.lang();
                app.open(t.restored(), move || actions(vec![primary(t.done(), move || app.close())]));
            } else {
                app.close();
                fault.set(t.restore_does_not_fit().into());
            }
        });
    };
    let kept = App::kept().into_iter().map(|(name, kept)| {
        button(t.download_kept(&name), move || files::download(&format!("rendez-vous-{name}.json"), &kept))
    });
    group(
        "menu",
        vec![
            text("hint", t.data_guide()),
            button(t.back_up(), move || files::download("rendez-vous-backup.json", &app.backup())),
            file_button("backup-file", t.restore_from_file(), MAX_BACKUP_BYTES, Rc::new(on_file)),
            alert(fault),
            each(kept),
            button(t.erase(), move || {
                confirm(app, t.erase(), t.erase_detail(), t.confirm(), move || app.erase())
            }),
        ],
    )
}

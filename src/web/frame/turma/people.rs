//! The people at the table: renaming, merging and removing them.

use yew::prelude::*;

use super::text::{self, NAME_TOO_LONG};
use crate::logic::turma::{Action, Person, PersonId};
use crate::logic::words::name::Name;
use crate::web::hooks::{on, use_language};
use crate::web::widgets::{Button, Choice, ConfirmButton, Dialog, Field, FieldKind, Form, Icon, Kind, Select};

texts! {
    PEOPLE: "Quem está na turma", "Who is at the table";
    NAME: "Nome", "Name";
    SAVE: "Salvar", "Save";
    SAME_AS: "É a mesma pessoa que", "Is the same person as";
    NOBODY_ELSE: "Ninguém", "Nobody else";
    MY_OTHER_PHONE: "Eu, em outro aparelho", "Me, on another device";
    MERGE: "Juntar", "Merge";
    MERGE_QUESTION: "Juntar os dois?", "Merge the two?";
    MERGE_NOTE: "De cada jogo fica o melhor resultado, e não dá para separar depois.",
        "The better result of each game is kept, and they cannot be separated again.";
    MERGE_ANSWER: "Juntar de vez", "Merge for good";
    REMOVE: "Tirar da turma", "Remove";
    REMOVE_QUESTION: "Tirar {0} da turma?", "Remove {0}?";
    REMOVE_NOTE: "Os resultados somem deste aparelho. Para trazer a pessoa de volta, abra um link dela.",
        "Their results will be gone from this device. To bring them back, open one of their links.";
    REMOVE_ANSWER: "Tirar", "Remove for good";
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub people: Vec<Person>,
    pub act: Callback<Action>,
}

#[component]
pub fn PeopleList(Props { people, act }: &Props) -> Html {
    let (language, edited) = (use_language(), use_state(|| None::<PersonId>));
    let setter = edited.setter();
    let edit = Callback::from(move |id| setter.set(id));
    let chip = |person: &Person| {
        html! { <Button kind={Kind::Chip} icon={Icon::EDIT} label={text::person(person, language)} on_press={on(&edit, Some(person.id))} /> }
    };
    let close: Callback<()> = on(&edit, None);
    let closing = close.clone();
    let act = act.reform(move |action| {
        closing.emit(());
        action
    });
    html! {
        <section class="card">
            <h2>{PEOPLE.get(language)}</h2>
            <div class="row people">{for people.iter().map(chip)}</div>
            if let Some(person) = people.iter().find(|person| Some(person.id) == *edited) {
                <Dialog title={text::person(person, language)} on_close={close}>
                    <Editor person={person.clone()} people={people.clone()} {act} />
                </Dialog>
            }
        </section>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Twin {
    Nobody,
    Herself,
    Other(PersonId),
}

#[derive(PartialEq, Properties)]
struct EditorProps {
    person: Person,
    people: Vec<Person>,
    act: Callback<Action>,
}

#[component]
fn Editor(EditorProps { person, people, act }: &EditorProps) -> Html {
    let (language, typed, twin) =
        (use_language(), use_state(|| person.name.as_str().to_owned()), use_state(|| Twin::Nobody));
    let (id, name, typing, choosing) = (person.id, Name::new(&typed), typed.setter(), twin.setter());
    let rename = name.clone().map_or_else(Callback::noop, |name| on(act, Action::Rename(id, name)));
    let others = people.iter().filter(|other| other.id != id).map(|other| Twin::Other(other.id));
    let twin_label = |twin| match twin {
        Twin::Nobody => NOBODY_ELSE.get(language).to_owned(),
        Twin::Herself => MY_OTHER_PHONE.get(language).to_owned(),
        Twin::Other(id) => {
            people.iter().filter(|other| other.id == id).map(|other| text::person(other, language)).collect()
        }
    };
    let twins = [Twin::Nobody, Twin::Herself].into_iter().chain(others);
    let twins = Choice::list(twins, *twin, twin_label, &Callback::from(move |twin| choosing.set(twin)));
    let merge = match *twin {
        Twin::Nobody => None,
        Twin::Herself => Some(Action::Merge(id, None)),
        Twin::Other(other) => Some(Action::Merge(id, Some(other))),
    };
    html! {
        <>
            <Form on_submit={rename}>
                <div class="row entry">
                    <Field label={NAME.get(language)} kind={FieldKind::Name} value={(*typed).clone()} on_input={Callback::from(move |text| typing.set(text))} />
                    <Button kind={Kind::Primary} label={SAVE.get(language)} />
                </div>
                if name.is_none() { <p class="refused" role="alert">{NAME_TOO_LONG.get(language)}</p> }
            </Form>
            <div class="row entry">
                <Select label={SAME_AS.get(language)} options={twins} />
                if let Some(merge) = merge {
                    <ConfirmButton label={MERGE.get(language)} question={MERGE_QUESTION.get(language)} answer={MERGE_ANSWER.get(language)} on_confirm={on(act, merge)}>
                        <p>{MERGE_NOTE.get(language)}</p>
                    </ConfirmButton>
                }
            </div>
            <ConfirmButton
                kind={Kind::Danger}
                label={REMOVE.get(language)}
                question={REMOVE_QUESTION.with(language, &[&text::person(person, language)])}
                answer={REMOVE_ANSWER.get(language)}
                on_confirm={on(act, Action::Remove(id))}
            >
                <p>{REMOVE_NOTE.get(language)}</p>
            </ConfirmButton>
        </>
    }
}

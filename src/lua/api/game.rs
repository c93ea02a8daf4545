//! `game`, and the members that it has in every game.

use std::rc::Rc;

use super::binding::{ApiContext, Binding, Member, MemberKind, TurnFor};
use super::object::furnish;
use crate::engine::{GameState, Notice, Turn};
use crate::lua::checks::{self, lossy};
use crate::lua::vm::{Error, Frame, Function, Result, Value};
use crate::text::clip;

const MAX_NOTICES: usize = 64;

fn members<B: Binding>() -> impl Iterator<Item = &'static Member<B>> {
    let common: &[Member<B>] = const {
        &[
            Member::field("width", width),
            Member::field("height", height),
            Member::field("moves", moves),
            Member::field("won", won),
            Member::field("rules", rules),
            Member::method("say", say_to_player),
            Member::method("sound", sound),
        ]
    };
    B::GAME.iter().chain(common)
}

pub(super) fn open<B: Binding>(context: &Rc<ApiContext<B>>, frame: &mut Frame) {
    let (fields, methods): (Vec<_>, Vec<_>) =
        members::<B>().partition(|member| member.kind == MemberKind::Field);
    let functions = frame.new_table(0, methods.len());
    for method in methods {
        let function = bind_method(context.clone(), frame, method);
        frame.set(functions, method.name, function);
    }
    let names = fields.iter().map(|field| field.name).collect();
    let read = bind_fields(context.clone(), frame, fields);
    let refuse = frame.new_function(refuse_assignment);
    furnish(frame, context.game, functions, read, refuse, names);
}

fn bind_method<'f, B: Binding>(
    context: Rc<ApiContext<B>>,
    frame: &mut Frame<'f>,
    method: &'static Member<B>,
) -> Function<'f> {
    frame.new_function(move |frame| {
        let name = method.name;
        let this = frame.argument();
        if !frame.is(this, context.game) {
            return Err(format!("call it with a colon: game:{name}(...)").into());
        }
        if method.kind == MemberKind::Changer && !context.sandbox().may_change_game() {
            return Err(context.sandbox().forbidden_change(&format!("game:{name}")));
        }
        context.with_turn(|turn| (method.body)(&context, turn, frame))
    })
}

fn bind_fields<'f, B: Binding>(
    context: Rc<ApiContext<B>>,
    frame: &mut Frame<'f>,
    fields: Vec<&'static Member<B>>,
) -> Function<'f> {
    frame.new_function(move |frame| {
        let name = frame.last_argument();
        match fields.iter().find(|field| name.is_text(field.name)) {
            Some(field) => context.with_turn(|turn| (field.body)(&context, turn, frame)),
            None => Err(no_such_member::<B>(frame, name)),
        }
    })
}

#[cold]
fn no_such_member<B: Binding>(frame: &mut Frame, name: Value) -> Error {
    if let Some(advice) = B::advice(&checks::shown(frame, name)) {
        return advice.into();
    }
    let advice = checks::suggest(name, members::<B>().map(|member| member.name));
    format!("game has no {}; {advice}", checks::describe(frame, name)).into()
}

fn refuse_assignment<'f>(frame: &mut Frame<'f>) -> Result<Value<'f>> {
    let _game = frame.argument();
    let name = frame.argument();
    let advice = if name.is_text("score") {
        "use game:add_score(n)"
    } else {
        "keep your own values in mod.state"
    };
    Err(format!(
        "game.{} cannot be assigned; {advice}",
        checks::shown(frame, name)
    )
    .into())
}

fn width<'f, B: Binding>(
    _: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    _: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let (width, _) = turn.state.size();
    Ok(Value::Integer(width as i64))
}

fn height<'f, B: Binding>(
    _: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    _: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let (_, height) = turn.state.size();
    Ok(Value::Integer(height as i64))
}

fn moves<'f, B: Binding>(
    _: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    _: &mut Frame<'f>,
) -> Result<Value<'f>> {
    Ok(Value::count(turn.state.moves()))
}

fn won<'f, B: Binding>(
    _: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    _: &mut Frame<'f>,
) -> Result<Value<'f>> {
    Ok(turn.state.standing().won.into())
}

fn rules<'f, B: Binding>(
    context: &ApiContext<B>,
    _: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    Ok(frame.table(context.rules).into())
}

fn say_to_player<'f, B: Binding>(
    _: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let message = frame.argument();
    say(turn, checks::text(frame, message, "game:say's text")?);
    Ok(Value::Nothing)
}

fn sound<'f, B: Binding>(
    context: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let name = match frame.argument() {
        Value::Text(name) => checks::asset_path(&clip(&lossy(name, 1000), 200))?,
        other => return Err(checks::mismatch(frame, "game:sound needs a name", other)),
    };
    let mod_id = context.sandbox().running_id().to_owned();
    add_notice(turn, Notice::Sound { mod_id, name });
    Ok(Value::Nothing)
}

pub fn say<S, W>(turn: &mut Turn<S, W>, message: String) {
    add_notice(turn, Notice::Say(message));
}

fn add_notice<S, W>(turn: &mut Turn<S, W>, notice: Notice) {
    if turn.is_watched && turn.notices.len() < MAX_NOTICES {
        turn.notices.push(notice);
    }
}

//! `game`, and the members that it has in every game.

use std::rc::Rc;

use super::binding::{ApiContext, Binding, Member, MemberKind, TurnFor};
use super::object::furnish;
use super::{cells, question, show};
use crate::engine::GameState;
use crate::lua::checks;
use crate::lua::vm::{Error, Frame, Function, Result, Value};

fn members<B: Binding>() -> impl Iterator<Item = &'static Member<B>> {
    let common: &[Member<B>] = const {
        &[
            Member::field("width", width),
            Member::field("height", height),
            Member::field("moves", moves),
            Member::field("won", won),
            Member::field("rules", rules),
            Member::method("cell", cells::cell),
            Member::method("cells", cells::cells),
            Member::method("neighbours", cells::neighbours),
            Member::patient("ask", MemberKind::Changer, question::ask),
            Member::method("say", show::say_to_player),
            Member::method("sound", show::sound),
            Member::method("beat", show::beat),
            Member::patient("effect", MemberKind::Method, show::effect),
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
        method.call(&context, frame)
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
            Some(field) => field.call(&context, frame),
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
    context: &ApiContext<B>,
    turn: &mut TurnFor<B>,
    _: &mut Frame<'f>,
) -> Result<Value<'f>> {
    context.sandbox().note_counter_read();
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
    turn: &mut TurnFor<B>,
    frame: &mut Frame<'f>,
) -> Result<Value<'f>> {
    let changed = B::changed_rules(context, turn, frame)?;
    Ok(changed.unwrap_or_else(|| frame.table(context.rules).into()))
}

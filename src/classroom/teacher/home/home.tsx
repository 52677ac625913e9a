import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { classroomHost } from "../../../platform/host";
import { t } from "../../../platform/words";
import { Button } from "../../../ui/kit/button";
import { Icon } from "../../../ui/kit/icon";
import { ACCOUNT_ROUTES } from "../../protocol/accounts";
import { BOARD_KIND } from "../../../games/trail/protocol/room";
import { POND_KIND } from "../../../games/hippos/protocol/kind";
import { ROOM_ROUTES, type Room } from "../../protocol/rooms";
import { AccountDialog, InviteDialog } from "../account/dialogs";
import { Empty, Page, Trouble, Waiting } from "../parts";
import { moveTo } from "../address";
import { account, ask, useAction, useReply } from "../../../net/client";
import { dayOf, momentOf, roomName } from "../wording";
import { CardsDialog } from "../../../games/trail/teacher/home/cards-dialog";
import { NewRoom } from "../../../games/trail/teacher/home/new-room";
import { findOwnCards, leaveWithCards, type OwnCards } from "../../../games/trail/teacher/home/own-cards";
import "./home.css";

const NO_CARDS: OwnCards = { pack: null, unclaimed: [] };

function RoomList({ title, rooms }: { title: string; rooms: (Room & { pupils: number })[] }): JSX.Element | null {
  if (rooms.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="stack">
        {rooms.map((room) => (
          <li key={room.id}>
            <Button
              class={`room-entry ${room.endedAt ? "" : "open"}`}
              icon={room.endedAt ? "crown" : "people"}
              onPress={() => moveTo(room.kind === POND_KIND ? { pond: room.id } : { room: room.id })}
            >
              <span>
                {roomName(room)}
                <small>
                  {[
                    room.kind === POND_KIND && t("mode.hippos"),
                    room.name && !room.endedAt && room.code,
                    momentOf(room.openedAt),
                    t("teacher.pupils", { count: room.pupils }),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
                {room.endedAt && <small>{t("teacher.kept-until", { day: dayOf(room.deletesAt) })}</small>}
              </span>
              <Icon name="next" />
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Rooms(): JSX.Element {
  const reply = useReply(() => ask(ROOM_ROUTES.listRooms, {}));
  const rooms = reply?.ok ? reply.rooms.filter(({ kind }) => kind === BOARD_KIND || kind === POND_KIND) : [];
  return (
    <section class="panel stack rooms">
      <h2>{t("teacher.rooms")}</h2>
      {reply?.ok ? rooms.length === 0 && <Empty name="no-rooms" model="ranger" /> : <Waiting reply={reply} />}
      <RoomList title={t("teacher.rooms-open")} rooms={rooms.filter(({ endedAt }) => !endedAt)} />
      <RoomList title={t("teacher.rooms-past")} rooms={rooms.filter(({ endedAt }) => endedAt)} />
      <Button class="small" icon="plus" onPress={() => moveTo({ pond: "new" })}>
        {t("teacher.new-pond")}
      </Button>
      <p class="aside">{t("teacher.keep-days", { count: classroomHost.value?.keepDays ?? 0 })}</p>
    </section>
  );
}

/** Where a teacher starts: a new room, the open and past ones, their own cards and their account. */
export function Home(): JSX.Element {
  const [dialog, setDialog] = useState<"cards" | "invite" | "account">();
  const [changes, setChanges] = useState(0);
  const cards = useReply(findOwnCards, changes);
  const action = useAction();
  const close = () => setDialog(undefined);
  const signOut = () =>
    action.run(
      () => leaveWithCards(() => ask(ACCOUNT_ROUTES.signOut, {})),
      () => (account.value = null),
    );
  const tools = (
    <>
      <Button class="small" icon="pencil" onPress={() => setDialog("cards")}>
        {t("teacher.cards")}
      </Button>
      {account.value?.isOwner && (
        <Button class="small" icon="plus" onPress={() => setDialog("invite")}>
          {t("teacher.invite")}
        </Button>
      )}
      <Button class="small" icon="person" onPress={() => setDialog("account")}>
        {t("teacher.account")}
      </Button>
      <Button class="small" onPress={signOut}>
        {t("teacher.sign-out")}
      </Button>
    </>
  );
  // The form waits for the cards, so that no room opens without them by accident.
  return (
    <Page name={cards ? "teacher" : "teacher-loading"} tools={tools}>
      <Trouble refused={action.refused ?? (cards?.ok === false ? cards : undefined)} />
      <div class="teacher-home">
        {cards ? (
          <NewRoom cards={cards.ok ? cards : NO_CARDS} onChange={() => setChanges(changes + 1)} />
        ) : (
          <div class="panel stack">
            <Waiting />
          </div>
        )}
        <Rooms />
      </div>
      {dialog === "cards" && <CardsDialog cards={cards} onChange={() => setChanges(changes + 1)} onClose={close} />}
      {dialog === "invite" && <InviteDialog onClose={close} />}
      {dialog === "account" && <AccountDialog onClose={close} />}
    </Page>
  );
}

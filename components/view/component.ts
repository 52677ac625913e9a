import { addComponent, commitRemovals, type EntityId, query, removeComponent, type World } from "bitecs";

/** The key of a kind of row. It holds nothing, so one key serves every world. */
export interface Component<Row> {
  /** Never set: it only carries the row's type. */
  readonly row?: Row;
}

interface Store<Row> {
  /** By entity. */
  rows: (Row | undefined)[];
  /** The live result of a query. It is kept because asking bitecs again makes garbage. */
  entities: ArrayLike<EntityId>;
}

/** A world of view entities, which owns a store for each component that it has met. */
export type ViewWorld = World<{ stores: Map<Component<unknown>, Store<unknown>> }>;

/** What is done for one entity and its row. */
export type Visit<W, Row> = (world: W, entity: EntityId, row: Row) => void;

/** Makes a component. With no row type it is a tag. */
export function defineComponent<Row extends object = Record<never, never>>(): Component<Row> {
  return {};
}

function storeOf<Row>(world: ViewWorld, component: Component<Row>): Store<Row> {
  let store = world.stores.get(component);
  if (!store) {
    store = { rows: [], entities: query(world, [component], { commit: false }) };
    world.stores.set(component, store);
  }
  return store as Store<Row>;
}

/** Gives an entity a component, or a new row for one that it has, and returns the entity. */
export function add<Row>(world: ViewWorld, entity: EntityId, component: Component<Row>, row: NoInfer<Row>): EntityId {
  storeOf(world, component).rows[entity] = row;
  addComponent(world, entity, component);
  return entity;
}

/** An entity's live row, if it has the component. */
export function find<Row>(world: ViewWorld, entity: EntityId, component: Component<Row>): Row | undefined {
  return storeOf(world, component).rows[entity];
}

/** The live row of an entity that is known to have the component. */
export function get<Row>(world: ViewWorld, entity: EntityId, component: Component<Row>): Row {
  const row = find(world, entity, component);
  if (!row) throw new Error(`View entity ${entity} lacks a component that it was asked for.`);
  return row;
}

/** Whether an entity has a component. */
export function has(world: ViewWorld, entity: EntityId, component: Component<unknown>): boolean {
  return find(world, entity, component) !== undefined;
}

/** Takes a component from an entity. */
export function remove(world: ViewWorld, entity: EntityId, component: Component<unknown>): void {
  storeOf(world, component).rows[entity] = undefined;
  removeComponent(world, entity, component);
}

/** The live list of the entities with a component: in the order that they got it, until one loses it. */
export function entitiesWith(world: ViewWorld, component: Component<unknown>): readonly EntityId[] {
  commitRemovals(world);
  return storeOf(world, component).entities as readonly EntityId[];
}

/** Visits each entity with a component. The visit may add and remove components. */
export function each<W extends ViewWorld, Row>(world: W, component: Component<Row>, visit: Visit<W, Row>): void {
  const { rows, entities } = storeOf(world, component);
  for (let at = 0; at < entities.length; at++) {
    const row = rows[entities[at]];
    if (row) visit(world, entities[at], row);
  }
}

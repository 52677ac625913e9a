/** The `kind` of a room for Hippo Pond, and its sockets' namespace. It has a file to itself, which costs the door nothing. */
export const POND_KIND = "hippos";

import "../support/classroom-on-postgres";
import "./hippos.test";

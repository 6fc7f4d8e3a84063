export {
  type Delivery,
  type Link,
  type TableConnection,
  useTable as connectToTable,
} from "../client/index.ts";

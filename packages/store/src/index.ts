export { type FolderStoreOptions, folderStore } from "./folder/index.ts";

mod real_data;
mod tables;
